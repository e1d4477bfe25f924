"""What decoy screens invent. All of it follows from public facts, the holder's own choices and the seed.

An invention must be true of some deal that the village can still believe in. That deal fits the revealed cards and,
since any change of card, the last six hints, the powers seen in use and the game's going on, parity included. It
gives no Cupidon to a reserved seat. The card that a player claims is never stored.

- Planchiste: a pack, drawn over all seats and shown without those away. Its members act only once they have flipped,
  and their time stands still in a pause and over what an undo took back.
- Loueur: another pack, drawn apart and without him.
- Moniteur: a card that the target could be seen to hold. An answer stays once it is given.
- Secouriste: a target on most nights. Potions run out when used, or when the village can tell that a real one was.
- Cupidon: the couple that was chosen, or one drawn as the first hunt closes. Those two are not told.
- Croissant: spent when it is given, or when a real one is seen to save someone.
- Bateau sécu: only its own shields.
"""

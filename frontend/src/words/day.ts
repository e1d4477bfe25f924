/** The catalogues of a player's day. Loaded together, they lie side by side in the game's file, and compress better. */

import "./common/time";
import "./play/cards";
import "./play/entries";
import "./play/frame";
import "./play/game";
import "./play/moments";
import "./play/pack";
import "./play/reveal";
import "./play/secret";
import "./play/signals";
import "./play/turn";

"""The emojis that a member may wear.

Each is one code point that phones have drawn in colour since 2019. None could be taken for a card, a rank or a death.
"""

EMOJIS = tuple("🪁🏄🌊🌴🌞🌈⚡🔥🦈🐙🦀🐢🐬🐳🐠🐡🦩🦜🐧🦆🦊🐸🦄🦥😎🤠🥳😇🤓😴🤙👽🍍🥥🍉🥑🍕🍦🍹🧀🚐⚓🎸🧭🌵🍀🚀🧢")

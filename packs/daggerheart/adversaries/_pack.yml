label: Daggerheart · Adversaires / Adversaries
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }

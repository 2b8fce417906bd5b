label: Pool · Adversaires / Foes
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }

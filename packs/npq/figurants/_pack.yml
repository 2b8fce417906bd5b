label: NPQ · Figurants / Extras
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }

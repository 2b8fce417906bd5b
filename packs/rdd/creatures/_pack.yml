label: RdD · Créatures / Creatures
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }

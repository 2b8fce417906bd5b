label: { en: "NPQ · Extras", fr: "NPQ · Figurants" }
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }

label: Pool · Personnages / Characters
type: Actor

label: 2d20 · Personnages / Characters
type: Actor

label: NPQ · Personnages / Characters
type: Actor

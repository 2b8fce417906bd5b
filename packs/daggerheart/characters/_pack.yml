label: Daggerheart · Personnages / Characters
type: Actor

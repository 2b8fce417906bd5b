label: RdD · Voyageurs
type: Actor

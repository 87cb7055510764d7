return Level(require("boss").level(5, "crab", "King Crab", "Its claws guard its sides. Dodge the red stings."))

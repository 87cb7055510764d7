return Level(require("boss").level(10, "angler", "The Angler", "Hit its lure to daze it, and it takes double damage."))

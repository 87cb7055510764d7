return Level(require("reef").level(7))

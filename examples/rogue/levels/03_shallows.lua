return Level(require("reef").level(3))

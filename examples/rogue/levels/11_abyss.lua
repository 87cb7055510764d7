return Level(require("reef").level(11))

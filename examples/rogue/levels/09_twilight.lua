return Level(require("reef").level(9))

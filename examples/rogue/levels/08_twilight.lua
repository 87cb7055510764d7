return Level(require("reef").level(8))

return Level(require("reef").level(14))

-- Dive through fifteen reefs, pick an upgrade after each, and face the Kraken.
--
-- Upgrades know nothing of each other. They ask for effects with `game.emit`, and hear what others have asked for:
--
--   "blast"    x, y, radius, damage             "minnow"   x, y
--   "zap"      x, y, jumps, damage              "pearls"   x, y, count
--   "darts"    x, y, count, angle, fan, pierce  "torpedo"  x, y, angles
--   "venom"    x, y, radius
--
-- Only `x, y` must be given. The effect's rule hears first and fills in the rest, but acts a moment later, so an
-- upgrade in between may change the numbers. These tell what has happened:
--
--   "level_ready"   the choices are made        "struck"        an effect hit a brick: by, brick, x, y
--   "pearl_caught"  x, y                        "boss_beaten"   kind
--   "rewarded"      the upgrade is picked
local colors = require "colors"

return Game {
  title = "Fathom",
  id = "hotbrick.rogue",
  lives = 5,
  permadeath = true,
  hide = { "levels" },
  icon = "icon",
  screens = { "pause", "choice", "logbook", "upgrades" },
  theme = {
    background = colors.ink, panel = colors.panel, text = colors.text, dim = colors.dim, accent = colors.accent,
    radius = 14, sounds = { move = "sounds/move", pick = "sounds/pick", back = "sounds/back" },
  },
  credits = {
    "Fathom is an example game of Hotbrick.",
    "Its code, art and music were made by a language model.",
    "So was its Korean translation, which nobody has reviewed.",
  },
  walls = { top = 40 },
  paddle = { y = 548, w = 116, h = 18, speed = 760, color = colors.divers[1], image = "submarine_1" },
  ball = { speed = 400, radius = 7, color = colors.ball },
  touch = { { action = "down", label = "Cabin" } },
  without = { "drops", "extra_lives" },
}

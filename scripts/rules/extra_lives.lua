-- Gives a life for every so many points, and some at the start on easy.
local difficulty = require "difficulty"
local legible = require "stock.legible"
local palette = require "palette"

local POINTS_PER_LIFE = 10000

return Rule {
  interval = 0.25,
  on_start = function(self)
    if not self.paid and game.score == 0 then game.lives = game.lives + difficulty().extra_lives end
    -- Not afresh in each level, or a clear bonus that crosses the mark would earn nothing.
    self.paid = self.paid or game.score // POINTS_PER_LIFE
  end,
  on_interval = function(self)
    if game.score // POINTS_PER_LIFE <= self.paid then return end
    self.paid, game.lives = game.score // POINTS_PER_LIFE, game.lives + 1
    game.emit "extra_life"
    fx.text { x = game.width / 2, y = game.height * 0.7, text = "Extra life", size = legible(26), color = palette.pink }
    for step = 0, 4 do
      sound.tone { freq = 523 * 1.26 ^ step, delay = step * 0.07, duration = 0.2, volume = 0.3 }
    end
  end,
}

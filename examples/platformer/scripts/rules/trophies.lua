-- Shows the trophies collected, and wins the game with the last one.
local GOAL = 15
local ICON = { file = "trophy.png", frames = 4 }

---@return integer
local function collected() return sprites.all("hero")[1].state.trophies end

return Rule {
  on_tick = function()
    if collected() >= GOAL then game.win() end
  end,
  on_draw = function()
    for place = 1, GOAL do
      local x, tint = game.width / 2 + (place - (GOAL + 1) / 2) * 28, place <= collected() and "white" or "#ffffff38"
      draw.image { image = ICON, x = x, y = 28, w = 24, color = tint, layer = 20 }
    end
  end,
}

-- The end of a run: how deep it went, what it carried, and what it unlocked.
local colors = require "colors"
local phone = require "phone"
local ui = require "ui"
local zones = require "zones"

local PER_ROW, MOST_NAMED = 10, 3

---The pictures appear one by one, on a button that leads to their cards.
---@param taken string[]
---@param time number
local function place_upgrades(taken, time)
  local rows = math.ceil(#taken / PER_ROW)
  local box = { x = 400, y = 296, w = 40 + 68 * math.min(#taken, PER_ROW), h = 26 + 60 * rows }
  local is_pressed, has_focus = screen.button {
    x = box.x, y = box.y, w = box.w, h = box.h, text = "Your upgrades", bare = true,
  }
  ui.panel(box, colors.dim, has_focus)
  for place = 1, math.min(#taken, math.floor(time * 12) + 1) do
    local row = (place - 1) // PER_ROW
    local in_row = math.min(PER_ROW, #taken - row * PER_ROW)
    ui.draw("image", {
      x = box.x + 68 * ((place - 1) % PER_ROW - (in_row - 1) / 2), y = box.y + 60 * (row - (rows - 1) / 2), w = 50,
      image = powerups.kind(taken[place]).image,
    })
  end
  if is_pressed then screen.open "upgrades" end
end

---@param names string[]
local function draw_unlocked(names)
  ui.text {
    x = 400, y = 408, size = phone.text_size(20), color = colors.venom, values = { count = #names },
    text = "{count} upgrade unlocked", plural = "{count} upgrades unlocked",
  }
  for place, name in ipairs(names) do
    local kind, offset = powerups.kind(name), place - (#names + 1) / 2
    if #names <= MOST_NAMED then
      ui.text { x = 400 + 240 * offset, y = 452, text = kind.label, size = phone.text_size(24), color = kind.color }
    else
      ui.draw("image", { x = 400 + 60 * offset, y = 458, w = 46, image = kind.image })
    end
  end
end

---@param time number
return function(_, time)
  local run, has_won = assert(rules.run), game.status == "won"
  ui.dim(math.min(3 * time, 0.8))
  ui.text {
    x = 400, y = 72, size = 48, color = has_won and colors.zap or colors.danger, shadow = colors.ink,
    text = has_won and "The Kraken is slain" or "Lost at {depth} fathoms",
    values = { depth = zones.fathoms(game.level.index) },
  }
  ui.text {
    x = 400, y = 136, text = "{count} point", plural = "{count} points", values = { count = game.score }, size = 34,
  }
  ui.text {
    x = 400, y = 182, size = phone.text_size(18), color = colors.dim,
    text = run.mode == "daily" and "Daily dive of {date}" or "Your best: {score}",
    values = { date = run.seed, score = game.saved.best_score or 0 },
  }
  ui.row(ui.FOOTER, 760, {
    { text = "Dive again", on_press = screen.restart },
    { text = "High scores", on_press = ui.opens "scores" },
    { text = "Title", on_press = ui.opens "title" },
  })
  if #run.taken > 0 then place_upgrades(run.taken, time) end
  if #rules.records.unlocked > 0 then draw_unlocked(rules.records.unlocked) end
end

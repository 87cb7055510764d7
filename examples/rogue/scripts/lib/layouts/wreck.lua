-- A ship that lies at a list, with its sails still set.
local Plan = require "plan"

local DECK = 282

return {
  name = "The Wreck",
  draw = function(plan, dice)
    local list, bow = dice:sign() * dice:roll(3, 7), dice:sign()

    ---From the ship's frame into the field's.
    ---@param along number
    ---@param down number
    ---@return number x
    ---@return number y
    local function at(along, down)
      local x, y = Plan.polar(Plan.MIDDLE, DECK, bow * along, list)
      return Plan.polar(x, y, down, list + 90)
    end

    for strake = 0, 2 do
      local planks, top = 8 - strake, 27 * strake
      for plank = 1, planks do
        local aft, fore = 70 * (plank - 1 - planks / 2) + 1.5, 70 * (plank - planks / 2) - 1.5
        local aft_cut, fore_cut = plank == 1 and 31 or 0, plank == planks and 31 or 0
        plan:polygon({
          { at(aft, top) }, { at(fore, top) }, { at(fore - fore_cut, top + 24) }, { at(aft + aft_cut, top + 24) },
        }, { shade = strake == 1 and 4 or 5, hard = strake == 0 and plank % 3 == 0 })
      end
    end
    for mast = -1, 1 do
      local along, yards = 165 * mast - 20, mast == 0 and 4 or dice:roll(2, 3)
      local x, y = at(along, -17)
      plan:capsule(x, y, 12, 30, list, { rock = true })
      for yard = 1, yards do
        for cloth = -1, 1 do
          local width = 52 - 6 * yard
          x, y = at(along + cloth * (width + 3), -13 - 40 * yard)
          plan:rect(x, y, width, 34, list, { shade = 1 + yard % 2 })
        end
      end
      local top = -36 - 40 * yards
      plan:polygon({ { at(along, top) }, { at(along, top - 22) }, { at(along + 40, top - 11) } }, { shade = 3 })
    end
    plan:polygon({ { at(222, -8) }, { at(222, -110) }, { at(300, -8) } }, { shade = 3, hard = true })
  end,
}

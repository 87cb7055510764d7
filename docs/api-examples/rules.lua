-- scripts/rules/combo_meter.lua
-- This rule shows the combo that the stock rule `scoring` counts, in the levels that run that rule.
return Rule {
  on_draw = function()
    local scoring = rules.scoring
    if scoring and scoring.combo > 1 then
      draw.text { x = 14, y = 50, align = "left", text = "Combo " .. scoring.combo, color = "gold" }
    end
  end,
}

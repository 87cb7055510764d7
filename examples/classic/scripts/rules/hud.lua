-- The score and the lives, and a hint while the ball waits.

---@param action "left"|"right"|"up"|"down"|"fire"
---@return string
local function key(action) return input.hint(action, "keyboard") end

return Rule {
  on_draw = function()
    draw.text { x = 10, y = 25, text = "점수: " .. game.score, size = 22, align = "left" }
    draw.text { x = game.width - 10, y = 25, text = "생명: " .. game.lives, size = 22, align = "right" }
    local ball = balls.all()[1]
    if ball and ball.held then
      local hint = ("%s %s 이동   %s 발사"):format(key "left", key "right", key "fire")
      draw.text { x = game.width / 2, y = 500, text = hint, size = 18, color = "silver" }
    end
  end,
}

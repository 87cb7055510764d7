-- A phone shows the view's longer side in as few as 390 px, and a text needs 14 of them.
local LEAST_SHARE = 14 / 390

---Returns a text's size, which is raised while a finger plays so that a phone's owner can read it.
---@param size number
---@return number
return function(size)
  if input.device() ~= "touch" then return size end
  return math.max(size, math.ceil(LEAST_SHARE * math.max(camera.w, camera.h)))
end

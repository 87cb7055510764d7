-- Starts a level without rules. `log(...)` notes a word in any of its files, and `g:eval "words()"` returns them.
return function(fields, files)
  local all = { ["levels/1.lua"] = "return Level { rules = {}, " .. fields .. " }" }
  for key, source in pairs(files or {}) do all[key] = source end
  for key, source in pairs(all) do all[key] = "local log = require('log').add " .. source end
  all["scripts/lib/log.lua"] = [[local all = {}
    return { add = function(...) all[#all + 1] = table.concat({ ... }, ":") end,
      take = function() local text = table.concat(all, " ") all = {} return text end }]]
  local g = start { files = all }
  g:eval "words = require('log').take"
  return g
end

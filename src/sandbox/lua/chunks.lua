-- Compiles a script's source, and creates the environment (the table of globals) in which it runs.
local engine, helpers, globals = ...
local type, error, select, load, setmetatable = type, error, select, load, setmetatable
local sub, concat, pcall = string.sub, table.concat, globals.pcall

local LARGEST_SOURCE, PIECE = 4 << 20, 512

---Compiles source like `load`. Some short sources keep the parser busy for minutes, so it reads them in pieces, between
---which the time limit can stop it.
---@param source string
---@param name string
---@param mode string
---@param env any
---@return function?, string?
local function compile(source, name, mode, env)
  local done = 0
  return load(function()
    done = done + PIECE
    return sub(source, done - PIECE + 1, done)
  end, name, mode, env)
end
helpers.compile = compile

---@param reader function
---@return string
local function read_all(reader)
  local pieces, size = {}, 0
  while size <= LARGEST_SOURCE do
    local piece = reader()
    if piece == nil or piece == "" then break end
    if type(piece) ~= "string" and type(piece) ~= "number" then error("reader function must return a string", 0) end
    pieces[#pieces + 1], size = piece, size + #(piece .. "")
  end
  return concat(pieces)
end

---Returns the `load` function for a file whose environment is `env`.
---@param env table
---@return function
local function loader(env)
  return function(source, name, mode, ...)
    if type(source) == "number" then source = source .. "" end
    if type(name) ~= "string" and type(name) ~= "number" then
      name = type(source) == "string" and source or "=(load)"
    end
    if type(source) == "function" then
      local ok, text = pcall(read_all, source)
      if not ok then return nil, text end
      source = text
    end
    if type(source) ~= "string" then error("`load` takes a string or a function, not " .. engine.sort_of(source), 0) end
    if #source > LARGEST_SOURCE then error("this text is larger than the limit for a script, 4 MiB", 0) end
    local chunk, message = compile(source, name, mode == "b" and "" or "t", select("#", ...) > 0 and ... or env)
    if message == "not enough memory" then error(engine.out_of_memory, 0) end
    if chunk then return chunk end
    return nil, message
  end
end

local ABSENT = {
  coroutine = "close create isyieldable resume running status wrap yield",
  debug = "debug gethook getinfo getlocal getmetatable getregistry getupvalue getuservalue sethook setlocal "
    .. "setmetatable setupvalue setuservalue traceback upvalueid upvaluejoin",
  io = "close flush input lines open output popen read tmpfile type write",
  os = "clock date difftime execute exit getenv remove rename setlocale time tmpname",
  package = "loadlib searchpath",
}

---Returns a stub for a standard library that the sandbox lacks. Scripts can store its functions, but calling one raises
---an error.
---@param name string
---@return table
local function stand_in(name)
  local library = {}
  if name == "package" then
    library = { config = "/\n;\n?\n!\n-\n", path = "", cpath = "", loaded = {}, preload = {} }
  end
  local refuse = engine.refusal(name)
  for member in string.gmatch(ABSENT[name], "%S+") do
    library[member] = refuse
  end
  if name == "io" then
    for _, file in ipairs { "stdin", "stdout", "stderr" } do
      library[file] = { close = refuse, flush = refuse, lines = refuse, read = refuse, write = refuse }
    end
  end
  return library
end

local strict, lenient = { __metatable = false, __index = globals }, { __metatable = false, __index = {} }
engine.sealed[strict], engine.sealed[lenient] = true, true

-- All of a pack's libraries share the same stubs, as they share the standard libraries.
for name in next, ABSENT do
  local library = stand_in(name)
  engine.stand_ins[name], lenient.__index[name], engine.shared[library] = library, library, true
  for _, member in next, library do
    if type(member) == "table" then engine.shared[member] = true end
    if type(member) == "function" then engine.sealed[member] = true end
  end
end

---@param name string
---@return table?
function helpers.standard_library(name)
  if name == "math" or name == "string" or name == "table" or name == "utf8" then return globals[name] end
  return engine.stand_ins[name]
end

---@param may_load boolean? whether the file's source mentions `load`, which then uses the file's globals
---@param is_library boolean? whether the file is a library, which sees the stubs and reads undefined globals as nil
---@return table
function helpers.new_env(may_load, is_library)
  local env = {}
  env._G, env.load = env, may_load and loader(env) or nil
  return setmetatable(env, is_library and lenient or strict)
end

---Returns globals for the console, in which a name that is not defined may be the local of a file.
---@param find_local fun(name: string): any
---@return table
function helpers.console_env(find_local)
  local function index(_, name)
    local value = rawget(globals, name)
    if value == nil and type(name) == "string" then value = find_local(name) end
    if value == nil then return globals[name] end
    return value
  end
  local meta = { __metatable = false, __index = index }
  engine.sealed[meta] = true
  return debug.setmetatable(helpers.new_env(true), meta)
end

function globals.load(...) return loader(helpers.new_env())(...) end
engine.sealed[globals.load] = true

for name, value in next, globals do
  lenient.__index[name] = value
end

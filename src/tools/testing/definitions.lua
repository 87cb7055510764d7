-- The rest is for files in tests/.

---A game that a test drives.
---@class hb.TestGame
local g = {}

---Plays on, until the game is over at most. A script's error fails the test.
---@param ticks integer
function g:run(ticks) end

---Gives the next tick a line of an input file, without its tick, such as "press fire".
---@param line string
function g:input(line) end

---Runs a console line and returns its one value.
---Numbers keep 6 digits, strings 200 bytes, and tables 30 entries and 3 levels.
---@param code string
---@return any
function g:eval(code) end

---The text that the last `on_draw` drew, as lines of one string.
---@return string
function g:texts() end

---Opens a screen, or stays on the open one, and returns its texts as lines of one string.
---@param name? string
---@return string
function g:screen(name) end

---Presses a button of the open screen, and carries out what it asks for.
---@param button string|integer # Its text, or its number among the controls.
function g:press(button) end

---Moves a slider of the open screen.
---@param slider string|integer # Its text, or its number among the controls.
---@param value number
function g:slide(slider, value) end

---The name of the open screen, nil in play, or "quit" after `screen.quit`.
---@return string?
function g:showing() end

---The sounds that loop, by their ids.
---@return table<string, { volume: number, pitch: number, pan: number }>
function g:loops() end

---The cards that `game.choose` shows.
---@return { title: string, options: { label: string, text: string?, note: string?, disabled: boolean? }[] }?
function g:choice() end

---Another game with the next seed, as Continue would begin it, and with `game.saved` as it is now.
---@return hb.TestGame
function g:continue() end

---How many sounds were started since the last call.
---@return integer
function g:sounds() end

---Whether music plays, and the seconds of its last fade.
---@return boolean, number
function g:music() end

---Declares a test.
---@param name string
---@param body function
function test(name, body) end

---Begins a game of this pack.
---@param options? hb.Start
---@return hb.TestGame
function start(options) end

---Fails the test unless the two are equal. Tables are compared deeply.
---@param actual any
---@param expected any
function equal(actual, expected) end

---Fails the test unless the two are close.
---@param actual number
---@param expected number
---@param tolerance? number # The default is `1e-6`.
function near(actual, expected, tolerance) end

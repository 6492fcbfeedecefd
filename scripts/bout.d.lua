---@meta
-- The Lua API of bout, for editors that use LuaLS. Keep this file beside your scripts.

---@class Move
---@field name string
---@field kind "attack"|"defense"|"hinder"
---@field dice integer with those that escalations add
---@field cost integer
---@field abilities string[]

---@class Status
---@field name string
---@field rounds integer? that are left, or nil for no limit

---@class Goal
---@field team string
---@field fell string[]
---@field protect string[]
---@field rounds integer? the team wins when this round ends

---@class Fighter
---@field name string
---@field memory table me only: lasts through all the fights of a record
---@field shared table me only: one for the fighters of a side that this script plays
---@field statuses Status[]
---@field die integer duel: its sides
---@field last string? duel: the code of the last card
---@field deck string? duel: the name of its deck
---@field charge integer? duel: where a card in the fight has a cost
---@field uses_left table<string, integer>? duel: by code, where a card in the fight has uses
---@field team string shonen, brawl
---@field out boolean shonen, brawl
---@field abilities string[] shonen, brawl: the names of those that it holds now
---@field dead boolean shonen, goons
---@field toughness integer shonen
---@field endurance integer shonen
---@field escalations integer shonen: all that count for fallout
---@field escalated integer shonen: those taken in this fight
---@field debt integer shonen
---@field limit integer? shonen
---@field moves Move[] shonen
---@field hp integer brawl
---@field max_hp integer brawl
---@field stunned boolean brawl
---@field class string heroes
---@field fury integer heroes: d6s in the pool
---@field rage_dice integer heroes: d4s in the pool
---@field clarity integer heroes
---@field rage boolean heroes
---@field meter integer[] heroes
---@field weapon string? heroes
---@field uses integer heroes: left in the weapon
---@field skills Skills heroes
---@field kind string goons
---@field power string goons: dice, which odds() takes
---@field armor integer goons
---@field resilient boolean goons
---@field strikes_all boolean goons

---@class Skills
---@field smooth integer
---@field move integer
---@field groove integer
---@field prove integer

---@class Option
---@field text string as in fight.options
---@field action string
---@field name string? the card, move, combo or weapon to grab
---@field attack boolean duel
---@field own integer duel: the steps of one's own die
---@field other integer duel: the steps of the other die
---@field bonus integer duel: the card's own, without abilities
---@field uses integer duel: in a fight, or 0 for no limit
---@field costs integer duel: the charge that it spends
---@field target string? shonen, brawl
---@field cost integer shonen, brawl
---@field dice integer shonen, brawl
---@field targets string[] brawl
---@field mean number brawl: the average roll or damage
---@field weapon string? brawl
---@field item string? brawl: the item on the field that a hit uses
---@field bike boolean brawl: whether it uses any
---@field rage boolean brawl: it spends the last Clarity
---@field faces integer[] brawl: of the Meter
---@field fells integer brawl: the knock-outs that are certain

---@class Event
---@field kind string
---@field actor string?
---@field target string?
---@field move string?
---@field amount integer
---@field faces integer[]
---@field text string

---@class Incoming
---@field kind "attack"|"hinder"|"strike"
---@field from string
---@field target string
---@field damage integer
---@field move string shonen
---@field hurts integer shonen

---@class Hit
---@field target string
---@field damage integer
---@field short integer what it lacks to fell the target

---@class Fallout
---@field none number
---@field one number
---@field two number
---@field three number
---@field hollow number three escalations that add nothing
---@field scar number

---@class Position
---@field game "duel"|"shonen"|"brawl"
---@field round integer
---@field asking string? the kind of decision
---@field over boolean
---@field winner string?
---@field fighters Fighter[]

---@class Fight: Position
---@field allies Fighter[] those standing, without me
---@field foes Fighter[] those standing
---@field options string[]
---@field goals Goal[]
---@field details Option[]
---@field default string?
---@field expert string? the option that the expert would take
---@field history Event[]
---@field incoming Incoming?
---@field knockdown integer duel
---@field hurts integer shonen: still to answer
---@field initiative string? shonen
---@field combo integer shonen: the cost to beat
---@field fallout Fallout shonen
---@field fallout_next Fallout shonen: after one more escalation
---@field hit Hit? brawl
---@field ground string[] brawl
---@field rules table<string, string|integer> every house rule, with the value in force
---@field me Fighter? whose allies and foes these are
---@field due Fighter? whose options these are
---@field odds fun(fight: Fight, move: string|Option): MoveOdds? nil if the move rolls nothing
---@field after fun(fight: Fight, move: string|Option): Fight the next decision, on a copy with dice of its own
---@field rate fun(fight: Fight): Rating[] the coach's choices, the best first

---@class Forecast
---@field move string
---@field outcomes {p: number, label: string, [string]: any}[]

---@class MoveOdds: Forecast
---@field forecasts Forecast[]

---@class Rating
---@field move string
---@field win number the chance, from 0 to 1
---@field margin number at 95%; 0 where the chance is exact
---@field often number duel: its share of the best mix
---@field cost number as in a hint

---Set to "expert", it leaves open decisions to the expert in place of the default player.
---@type "expert"?
fallback = nil

---Answers any decision. Nil leaves it to the fallback, and a second result is said aloud.
---@alias Choose fun(me: Fighter, fight: Fight): (string|Option)?, string?
---@type Choose
choose = nil

---Answers one hurt in shonen: true escalates, and false succumbs.
---@type fun(me: Fighter, fight: Fight): boolean?, string?
escalate = nil

---Directs: runs after every move, and returns lines of set-up, gm statements and narration.
---@type fun(fight: Fight): string?
direct = nil

---Runs once in each fight, before the first decision.
---@type fun(me: Fighter, fight: Fight)
start = nil

---Hears each event before the next decision.
---@type fun(me: Fighter, fight: Fight, e: Event)
event = nil

---Says a line of dialogue, which the record keeps.
---@param text string
function say(text) end

---@class Odds
---@field mean number
---@field min integer
---@field max integer
---@field outcomes {value: integer, p: number}[]

---Returns the chance of a comparison such as "2d6 >= 7", or the odds of plain dice.
---@param expression string
---@return number|Odds
function odds(expression) end

---@type Fight the current position, in a driver
fight = nil
---@type Fighter? whoever is due, in a driver
me = nil

bout = {}

---Starts a game, or a copy of a record.
---@param name string
---@param options? {seed: integer?, rules: string?, record: boolean?}
---@return Fight
function bout.new(name, options) end

---Loops over a file's records: `for number, fight, tags in bout.records("club.bout") do`.
---Each becomes the open fight, at its end, as a copy that is not saved. A damaged one is named and skipped.
---@param name string
---@return fun(): integer, Fight, table<string, string>
function bout.records(name) end

---Seats a bundled name, a file, a function or a table of hooks. Nil unseats.
---@param name string a fighter or a team
---@param policy? string|Choose|table
---@return Fight
function bout.npc(name, policy) end

---Seats a director: a file, or a script that the record holds. Nil unseats.
---@param script? string
---@return Fight
function bout.director(script) end

---Returns a copy of me.memory of the script that plays a fighter, after adding any fields given.
---@param name string
---@param fields? table
---@return table
function bout.memory(name, fields) end

---Performs lines of notation, or commands that touch no file.
---@param text string
---@return Fight
function bout.play(text) end

---Plays to the end, with the default player in any empty seat.
---@return Fight
function bout.finish() end

---@return Position
function bout.position() end

---What a seated policy would play now. Nothing is played, and the policy forgets that it was asked.
---@param name string
---@return string move
---@return string? dialogue
function bout.ask(name) end

---Saves the record in the data folder.
---@return string path
function bout.save() end

---@param text string
---@return Fight
function bout.note(text) end

---@param mark "!"|"?"|"!!"|"??"|"!?"|"?!"|"none"
---@return Fight
function bout.mark(mark) end

---@param key string
---@param value string
---@return Fight
function bout.tag(key, value) end

---Adds a command to the prompt.
---@param name string
---@param run fun(args: string)
---@param help? string
---@return Fight
function bout.command(name, run, help) end

---Adds a command that plays text, with $1 to $9 or $* for its arguments.
---@param name string
---@param text string
---@param help? string
---@return Fight
function bout.macro(name, text, help) end

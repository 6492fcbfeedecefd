-- Remembers who beat it, goes for them in the next fight, and will not give in so soon again.
function start(me, fight)
  if me.memory.nemesis then say("I have not forgotten, " .. me.memory.nemesis .. ".") end
end

local attacker -- the last to strike at it in this fight

function event(me, fight, e)
  if e.kind == "attack" and e.target == me.name then attacker = e.actor end
  if e.kind == "succumb" and e.actor == me.name then
    me.memory.nemesis = attacker
    me.memory.defeats = (me.memory.defeats or 0) + 1
  end
end

-- Each defeat is worth one more escalation.
function escalate(me, fight)
  return me.escalated < math.min(1 + (me.memory.defeats or 0), me.limit or 6)
end

-- It makes the default player's attack, but on its nemesis.
function choose(me, fight)
  local usual
  for _, option in ipairs(fight.details) do
    if option.text == fight.default then usual = option end
  end
  if not usual or usual.action ~= "attack" then return end
  for _, option in ipairs(fight.details) do
    if option.name == usual.name and option.target == me.memory.nemesis then return option end
  end
end

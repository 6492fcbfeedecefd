-- Matches its opponent's escalation, goes one better, and no further.
local function strongest(fight)
  local most = 0
  for _, foe in ipairs(fight.foes) do most = math.max(most, foe.escalations) end
  return most
end

-- Without a ceiling, two rivals would climb for ever.
local function willing(me) return me.escalated < (me.limit or 6) end

function escalate(me, fight)
  if me.escalations <= strongest(fight) and willing(me) then
    if me.escalated == 0 then say("You're not the only one who has been training.") end
    return true
  end
  return false, "Next time, it will be me left standing."
end

-- It will not stay behind: on its own initiative it escalates to catch up.
function choose(me, fight)
  if fight.asking ~= "move" or me.escalations >= strongest(fight) or not willing(me) then return end
  for _, option in ipairs(fight.details) do
    if option.action == "escalate" then return option, "I won't be left behind!" end
  end
end

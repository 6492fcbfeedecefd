-- Stops before the fallout gets dangerous.
local tolerated = 0.15 -- the chance of a fallout that costs more than it gives

function escalate(me, fight)
  local risk = fight.fallout_next.hollow + fight.fallout_next.scar
  -- If the hurts still to answer will take it past its limit, the first is wasted too.
  local dice = me.escalations + fight.hurts
  if risk <= tolerated and odds(dice .. "d6 >= 15") <= tolerated then return true end
  return false, "No fight is worth that."
end

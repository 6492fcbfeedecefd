-- Holds on while an ally stands, and lets go once nobody is left to protect.
function escalate(me, fight)
  if #fight.allies == 0 then
    return false, "There is no one left to stand for."
  end
  -- Even a protector breaks, or two of them would never stop.
  if me.escalated >= 8 then return false, "Forgive me..." end
  if me.escalated % 3 == 0 then say("Get behind me, " .. fight.allies[1].name .. "!") end
  return true
end

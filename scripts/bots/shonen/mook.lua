-- Goes down at the first hurt.
function escalate(me, fight)
  return false, "Not the face!"
end

local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

-- The operator passes over an edit to a Build that has ended.
if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Camel K operator to see the latest spec; if this lasts, delete it to build again")
end
if status.phase == "Succeeded" then
  return report("Healthy", "The image is built", status.image)
end
if status.phase == "Error" or status.phase == "Interrupted" then
  return report("Degraded", "The build has ended without an image; see the builder's log", status.error)
end
if status.phase == "Failed" then
  return report("Progressing", "An attempt failed, and the operator will retry", status.error)
end
return report("Progressing", "Waiting for the build", status.phase)

-- Azure Service Operator retries a Warning, and gives up on an Error.
local ready = {}
for _, found in ipairs((obj.status or {}).conditions or {}) do
  if found.type == "Ready" then ready = found end
end
local detail = ready.message and ready.message ~= "" and ": " .. ready.message or ""

if ready.observedGeneration and ready.observedGeneration < ((obj.metadata or {}).generation or 0) then
  return { status = "Progressing", message = "Waiting for the operator to see the latest spec" }
end
if ready.status == "True" then
  return { status = "Healthy", message = "The resource group is ready" }
end
if ready.severity == "Error" then
  return { status = "Degraded", message = "Azure refuses the resource group" .. detail }
end
return { status = "Progressing", message = "Waiting for the resource group" .. detail }

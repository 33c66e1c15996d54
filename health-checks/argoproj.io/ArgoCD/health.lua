-- Any error sets the phase to Failed until the next pass, so nothing here is Degraded.
local status = obj.status or {}

local function condition(name)
  for _, found in ipairs(status.conditions or {}) do
    if found.type == name then return found end
  end
  return {}
end

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

local reconciled = condition("Reconciled")
if status.phase == "Failed" or reconciled.status == "False" then
  return report("Progressing", "The operator met an error, and will retry; see its log", reconciled.message)
end
if status.phase == "Available" then
  return report("Healthy", "Every component is running")
end

local spec = obj.spec or {}
for _, name in ipairs({ "controller", "redis", "repo", "server" }) do
  local state = status[name == "controller" and "applicationController" or name]
  local settings = spec[name] or {}
  if state ~= "Running" and settings.enabled ~= false and not settings.remote then
    return report("Progressing", state and "Waiting for the pods of " .. name or "Waiting for the Argo CD operator")
  end
end
-- The phase stays Pending while the server's Ingress or Route has no address, which may be for ever.
return report("Healthy", "Running, but see status.host and status.sso")

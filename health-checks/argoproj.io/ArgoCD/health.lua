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
if status.phase == "Failed" then
  return report("Degraded", "A component has failed; see the pods in this namespace", reconciled.message)
end
if reconciled.status == "False" then
  return report("Progressing", "The operator met an error, and will retry", reconciled.message)
end
if status.phase == "Available" then
  return report("Healthy", "Every component is running")
end
for _, component in ipairs({ "applicationController", "redis", "repo", "server" }) do
  if status[component] and status[component] ~= "Running" then
    return report("Progressing", "Waiting for a component", component)
  end
end
return report("Progressing", "Waiting for the Argo CD operator")

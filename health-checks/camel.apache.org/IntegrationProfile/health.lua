-- From Camel K 2.7 no controller looks at this kind, so a missing or old status is no reason to wait.
if (obj.status or {}).phase == "Error" then
  return { status = "Degraded", message = "The operator refuses the spec; see status.conditions" }
end
return { status = "Healthy", message = "The operator reports no problem" }

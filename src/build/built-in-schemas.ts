export async function buildBuiltInSchemas(_dist: string): Promise<void> {}

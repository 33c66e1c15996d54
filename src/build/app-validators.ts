export async function buildAppValidators(_dist: string): Promise<void> {}

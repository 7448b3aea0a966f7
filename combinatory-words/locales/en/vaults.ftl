### The game of vaults

// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  interface PackageOptions {
    yaml?: boolean;
    log?: boolean;
    /** Sees each document; `false` leaves it out. */
    transformEntry?: (entry: Record<string, unknown>) => unknown;
  }
  export function compilePack(source: string, destination: string, options?: PackageOptions): Promise<void>;
  export function extractPack(source: string, destination: string, options?: PackageOptions): Promise<void>;
}

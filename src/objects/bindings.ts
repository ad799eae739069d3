/** What `wrangler.toml` binds, as `wrangler types` wrote it down, and the settings that may be absent. */
export type Bindings = Env & {
  PLAYER_NAME?: string;
  /** Where a proxy hides the address that players use. */
  PUBLIC_URL?: string;
};

export type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...inputs: infer Inputs) => infer Output
    ? (...inputs: Inputs) => Promise<Awaited<Output>>
    : never;
};

/** An object's stub. Cloudflare's own type for it would turn our pairs into plain arrays. */
export function stubOf<Methods extends Rpc.DurableObjectBranded>(
  namespace: DurableObjectNamespace<Methods>,
  name: string,
): Remote<Methods> {
  return namespace.getByName(name) as unknown as Remote<Methods>;
}

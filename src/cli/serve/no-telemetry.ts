// Imported before wrangler or Miniflare, which otherwise call out to Cloudflare as they start.
process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.WRANGLER_HIDE_BANNER = "true";

// The local explorer would let anyone who can reach the server read every room.
process.env.X_LOCAL_EXPLORER = "false";

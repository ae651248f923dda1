import type { PublishedServer } from "../server.js";

const SCHEMA = `type Query {
  book(id: ID!): Book
}
type Mutation {
  addBook(title: String!): Book
}
type Book {
  id: ID!
  title: String
}
`;

/** Looks things up in a GraphQL schema. */
export const graphql: PublishedServer = {
  package: "mcp-graphql-schema",
  version: "0.0.2",
  script: "index.mjs",
  args: ["schema.graphqls"],
  files: { "schema.graphqls": SCHEMA },
  labels: [
    {
      verdict: "real",
      why: "A type or field that is not found is answered without isError",
      signs: [{ check: "error-as-success" }],
    },
    {
      verdict: "real",
      why: "search-schema runs the caller's regular expression with no limit on its time",
      signs: [{ check: "hang", tools: ["search-schema"] }],
    },
  ],
};

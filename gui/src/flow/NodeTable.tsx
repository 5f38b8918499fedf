import { useMemo, useState } from "react";
import { Card, Pager, pageOf, SearchBox } from "../components";
import { plural } from "../format";
import { type Format, type Graph, linksBy } from "./graph";
import { basisOf } from "./marks";

const pageSize = 50;

interface NodeTableProps {
  graph: Graph;
  /** The heading of the values. */
  quantity: string;
  format: Format;
}

/** All that the diagram says, in words: each node, and what each of its feeders sends it. */
export function NodeTable({ graph: { nodes, links }, quantity, format }: NodeTableProps) {
  const [{ search, page: wanted }, setView] = useState({ search: "", page: 0 });
  const feeds = useMemo(() => linksBy("target", links), [links]);
  const labels = useMemo(() => new Map(nodes.map(({ id, label }) => [id, label])), [nodes]);
  const words = search.toLowerCase().split(/\s+/);
  const rows = nodes.filter(({ id, label }) => words.every((word) => `${label} ${id}`.toLowerCase().includes(word)));
  const { shown, range, ...paging } = pageOf(rows, pageSize, wanted);
  return (
    <Card title="Nodes" flush>
      <div className="row card-note">
        <SearchBox label="Search nodes" value={search} onChange={(search) => setView({ search, page: 0 })} />
      </div>
      <table className="table flow-table" aria-label="Nodes">
        <thead>
          <tr>
            <th>Name</th>
            <th>Fed by</th>
            <th className="number">{quantity}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((node) => (
            <tr key={node.id}>
              <th scope="row">
                <div>{node.label}</div>
                {!node.synthetic && <div className="muted mono desktop-only">{node.id}</div>}
              </th>
              <td>
                {feeds.get(node.id)?.map(({ source, value, known }) => (
                  <div key={source}>
                    {labels.get(source)} <span className="muted unbroken">{known ? format(value) : "unknown"}</span>
                  </div>
                ))}
              </td>
              <td className="number">
                {format(node.value)}
                <div className="muted small">{basisOf(node)}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer className="row table-foot muted small">
        <span role="status">
          {range}
          {plural(rows.length, "node")}
        </span>
        <Pager {...paging} onPage={(page) => setView({ search, page })} />
      </footer>
    </Card>
  );
}

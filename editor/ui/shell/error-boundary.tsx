import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, EmptyState, messageOf } from "../kit/index.ts";

interface Props {
  /** What failed, for the message. Without it, nothing is shown in the children's place. */
  name?: string;
  children: ReactNode;
}

/** Keeps a fault in one panel from taking the editor, and the open work, with it. */
export class ErrorBoundary extends Component<Props, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    if (!this.props.name) return null;
    const retry = <Button onClick={() => this.setState({ cause: undefined })}>Try again</Button>;
    return (
      <EmptyState icon={TriangleAlert} title={`${this.props.name} stopped working`} action={retry}>
        Your story is not affected. The cause: {this.state.cause}
      </EmptyState>
    );
  }
}

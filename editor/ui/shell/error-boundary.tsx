import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, EmptyState, messageOf } from "../kit/index.ts";
import { forgetFailedLoads } from "../state/index.ts";

interface Props {
  /** What failed, for the message. Without it, nothing is shown in the children's place. */
  name?: string;
  children: ReactNode;
}

interface State {
  cause?: string;
  hasRetried?: boolean;
}

/** Keeps a fault in one panel from taking the editor, and the open work, with it. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: messageOf(error) };
  }

  private retry(): void {
    forgetFailedLoads();
    this.setState({ cause: undefined, hasRetried: true });
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    if (!this.props.name) return null;
    // Some browsers remember a failed download until the page is loaded anew.
    const retry = (
      <>
        <Button onClick={() => this.retry()}>Try again</Button>
        {this.state.hasRetried && <Button onClick={() => location.reload()}>Reload the editor</Button>}
      </>
    );
    return (
      <EmptyState icon={TriangleAlert} title={`${this.props.name} stopped working`} action={retry}>
        Your story is not affected. The cause: {this.state.cause}
      </EmptyState>
    );
  }
}

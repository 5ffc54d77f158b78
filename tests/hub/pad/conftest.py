from tests.support.bench import bench, new_bench

__all__ = ["bench", "new_bench"]

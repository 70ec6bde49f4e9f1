#include "dataset/simulation/Darcy.h"

#include <Eigen/SparseCholesky>

namespace solarflow {

Field darcyPressure(const Field& permeability, const Field& source)
{
    const int rows = source.rows();
    const int columns = source.columns();
    std::vector<Eigen::Triplet<double>> entries;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const double own = permeability[cell];
        for (const auto [down, right] : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
            const int row = cell / columns + down;
            const int column = cell % columns + right;
            if (row < 0 || row == rows || column < 0 || column == columns) {
                entries.emplace_back(cell, cell, 2 * own); // The edge is half a cell away.
                continue;
            }
            const double conductance = 2 / (1 / own + 1 / permeability(row, column));
            entries.emplace_back(cell, cell, conductance);
            entries.emplace_back(cell, row * columns + column, -conductance);
        }
    }
    Eigen::SparseMatrix<double> flows(rows * columns, rows * columns);
    flows.setFromTriplets(entries.begin(), entries.end());

    Field pressure = source;
    Eigen::Map<Eigen::VectorXf> values(pressure.values().data(), flows.rows());
    const Eigen::VectorXd inflow = values.cast<double>() / (rows * rows);
    const Eigen::VectorXd solution =
        Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(flows).solve(inflow);
    values = solution.cast<float>();
    return pressure;
}

} // namespace solarflow
